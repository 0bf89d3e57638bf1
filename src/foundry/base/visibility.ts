type Message = ChatMessage.Implementation;

export function isHidden(message: Message): boolean {
  return message.whisper.length > 0;
}

/** Foundry's `isContentVisible`, for any user: the relay must know what the sender can read. */
export function canRead(message: Message, user: User.Implementation): boolean {
  if (!isHidden(message) || message.whisper.includes(user.id ?? "")) return true;
  return !message.blind && message.author?.id === user.id;
}

/** Blind and self rolls, on which nothing happens by itself until they are revealed. */
export function isSecret(message: Message): boolean {
  return isHidden(message) && (message.blind || message.whisper.every((id) => id === message.author?.id));
}

/** Who may read a card that this user posts to follow another: exactly those who can read that one. */
export function audienceOf(parent: Message): { whisper: string[]; blind: boolean } {
  if (!isHidden(parent)) return { whisper: [], blind: false };
  const whisper = game.users.filter((user) => canRead(parent, user)).map((user) => user.id);
  return { whisper, blind: !whisper.includes(game.user.id) };
}

export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}
