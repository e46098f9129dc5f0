/** The release that the command, the back office and the API's reference show. The packages that are installed have it too. */
export const VERSION = '3.0.0';
