// Takes the place of @pallu/sdk/realtime, so that a screen opens no connection and hears nothing.

const ignore = (): unknown => socket;
const socket = { on: ignore, once: ignore, off: ignore, emit: ignore };

export const connectSocket = (): typeof socket => socket;
export const disconnectSocket = (): void => undefined;
