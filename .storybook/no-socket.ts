// Takes the place of @pallu/sdk/realtime, so that a screen opens no connection and hears nothing.

const socket = { on: (): unknown => socket, once: (): unknown => socket };

export const connectSocket = (): typeof socket => socket;
export const disconnectSocket = (): void => undefined;
