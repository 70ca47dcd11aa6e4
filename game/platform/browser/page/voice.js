// The game's own speech, in the browser's voices.

export function makeVoice() {
  /** @type {SpeechSynthesisUtterance | undefined} Held, or Chrome drops it before its end. */
  let utterance;
  let finish = () => {};

  return {
    canSpeak: () => "speechSynthesis" in window,

    /**
     * @param {{text: string, language: string}} words
     * @returns {Promise<void>} Settles when they have been said, or never will be.
     */
    say: ({ text, language }) =>
      new Promise((resolve) => {
        finish = () => resolve();
        utterance = new SpeechSynthesisUtterance(text);
        utterance.lang = language;
        // Any other voice is a service on the network.
        const voices = speechSynthesis
          .getVoices()
          .filter((voice) => voice.localService && voice.lang.startsWith(language));
        utterance.voice = voices.find((voice) => voice.default) ?? voices[0] ?? null;
        utterance.onend = utterance.onerror = finish;
        speechSynthesis.speak(utterance);
      }),

    hush() {
      window.speechSynthesis?.cancel();
      finish();
    },
  };
}
