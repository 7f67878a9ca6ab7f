import { button, setPressed } from "../app/dom.js";
import { inBrowser } from "../app/storage.js";

/** Pitches in hertz, played one after another. */
const TUNES = { flip: [440], match: [523, 784], win: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.12;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function playSound(tune) {
  if (!inBrowser.load("sound", true)) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain
      .setValueAtTime(0.15, start)
      .exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}

export function soundSwitch() {
  const toggle = button("Sound", () => {
    inBrowser.save("sound", !inBrowser.load("sound", true));
    setPressed(toggle, inBrowser.load("sound", true));
  });
  setPressed(toggle, inBrowser.load("sound", true));
  return toggle;
}
