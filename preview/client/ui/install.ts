export function installUi(): void {}

export async function renderUi(): Promise<void> {}
