/** Sounds and vibrations. Every sound is a few fading sine waves, so nothing is downloaded. */
import { createContext } from "preact";
import type { Clock } from "../browser/clock";
import type { Scene } from "../go/protocol";
import { stoneAt } from "./scene";

/** The start is in seconds too, and the loudness is between 0 and 1. */
type Tone = [start: number, hertz: number, loudness: number, seconds: number];

const effects = {
  // Stone on wood: a low body under a short click.
  place: {
    tones: [
      [0, 196, 0.16, 0.09],
      [0, 470, 0.1, 0.06],
      [0, 1350, 0.05, 0.025],
    ],
    vibration: [8],
  },
  // Three stones, three rising notes.
  mill: {
    tones: [
      [0.08, 587, 0.06, 0.5],
      [0.17, 740, 0.06, 0.5],
      [0.26, 880, 0.06, 0.8],
    ],
    vibration: [12, 70, 12],
  },
  // Stone on stone, and then into the tray.
  take: {
    tones: [
      [0, 1900, 0.06, 0.03],
      [0, 820, 0.08, 0.05],
      [0.11, 310, 0.12, 0.08],
      [0.11, 147, 0.14, 0.14],
    ],
    vibration: [25],
  },
  // A friend has moved: two soft notes, like a doorbell.
  turn: {
    tones: [
      [0.3, 784, 0.05, 0.5],
      [0.46, 659, 0.05, 0.8],
    ],
    vibration: [],
  },
} satisfies Record<string, { tones: Tone[]; vibration: number[] }>;

/** Opening the device can take a tenth of a second, so the first click is answered before that. */
const openAfterMillis = 120;

/** Without a speaker, a board is silent. */
export const SpeakerContext = createContext<Speaker | null>(null);

export class Speaker {
  readonly #on: () => boolean;
  readonly #clock: Clock;
  #audio: AudioContext | undefined;

  constructor(on: () => boolean, clock: Clock) {
    this.#on = on;
    this.#clock = clock;
    const open = () => {
      this.#audio ??= new AudioContext();
    };
    // A browser lets sound start only once there has been a click or a key, and Safari only during one.
    for (const type of ["click", "keyup"]) {
      addEventListener(type, () => {
        if (!on()) return;
        if (!this.#audio) requestAnimationFrame(() => clock.after(openAfterMillis, open));
        else if (this.#audio.state !== "running") this.#audio.resume().catch(console.warn);
      });
    }
  }

  /** Calls the player to the board, also from another tab. */
  chime(): void {
    if (this.#on()) for (const tone of effects.turn.tones) this.#play(tone);
  }

  /** Sounds the move from `before` to `after` as its stone lands. Undo and hidden tabs are silent. */
  soundChange(before: Scene, after: Scene, landsInMillis: number): void {
    if (!this.#on() || document.hidden) return;
    const { to, take } = after.last;
    const moved = !stoneAt(before, to) && stoneAt(after, to);
    const sounds = [
      ...(moved ? [effects.place] : []),
      ...(moved && after.mills.length > 0 ? [effects.mill] : []),
      ...(stoneAt(before, take) && !stoneAt(after, take) ? [effects.take] : []),
    ];
    const vibration = sounds.at(-1)?.vibration;
    if (!vibration) return;
    this.#clock.after(landsInMillis, () => {
      for (const tone of sounds.flatMap(({ tones }) => tones)) this.#play(tone);
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(vibration);
    });
  }

  #play([start, frequency, loudness, seconds]: Tone): void {
    const audio = this.#audio;
    // A suspended context would later play all that it has missed at once.
    if (audio?.state !== "running") return;
    const at = audio.currentTime + start;
    const wave = new OscillatorNode(audio, { frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(loudness, at + 0.002)
      .exponentialRampToValueAtTime(0.0005, at + seconds);
    wave.connect(envelope).connect(audio.destination);
    wave.onended = () => envelope.disconnect();
    wave.start(at);
    wave.stop(at + seconds);
  }
}
