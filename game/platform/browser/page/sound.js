// Plays the game's samples. An open sound card keeps the processor awake, so it rests in silence.

const silenceBeforeRestMs = 3000;

export function makeSound() {
  /** @type {AudioContext | undefined} */
  let card;
  let restTimer = 0;

  /** @param {AudioContext} context */
  function wake(context, busyMs = 0) {
    context.resume();
    clearTimeout(restTimer);
    restTimer = setTimeout(() => context.suspend(), busyMs + silenceBeforeRestMs);
  }

  // A browser lets sound begin only in a press. Opening the card is slow, so it waits until the
  // game has had the lift, or a tap would turn into a long press.
  const unlock = () => wake((card ??= new AudioContext()));
  for (const name of ["touchend", "mouseup", "keyup", "click"]) {
    addEventListener(name, unlock, { once: true });
  }

  return {
    /**
     * @param {{rate: number, gain: number}} sound
     * @param {LentBytes} bytes Mono, of 16 bits.
     */
    play({ rate, gain }, bytes) {
      if (!card) {
        return;
      }
      const samples = new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
      const levels = buffer.getChannelData(0);
      for (let index = 0; index < samples.length; ++index) {
        levels[index] = (gain * samples[index]) / 32768;
      }
      const source = new AudioBufferSourceNode(card, { buffer });
      source.connect(card.destination);
      source.start();
      wake(card, 1000 * buffer.duration);
    },
  };
}
