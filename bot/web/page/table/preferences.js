// Four-colour suits, sound and vibration: each player's own choices, kept on their device.

import { store, stored } from "../common/stored.js";
import { post } from "../common/telegram.js";

/** @typedef {"four_colours" | "sound" | "vibration"} Preference */
/** @typedef {"card" | "turn" | "refusal"} Cue */

/** @type {Record<Preference, boolean>} */
export const preferences = { four_colours: false, sound: false, vibration: true };

/** @type {Record<Cue, {notes: number[], seconds: number, haptic: object, buzz: number}>} */
const CUES = {
  card: { notes: [190], seconds: 0.05, haptic: {}, buzz: 0 },
  turn: {
    notes: [660, 880],
    seconds: 0.12,
    haptic: { type: "impact", impact_style: "medium" },
    buzz: 30,
  },
  refusal: {
    notes: [220, 175],
    seconds: 0.1,
    haptic: { type: "notification", notification_type: "error" },
    buzz: 80,
  },
};

/** @type {AudioContext | undefined} */
let audio;

function apply() {
  document.documentElement.classList.toggle("four-colours", preferences.four_colours);
}

export function loadPreferences() {
  Object.assign(preferences, stored("comforts"));
  apply();
  // A browser lets sound start only from a tap.
  addEventListener("click", () => preferences.sound && wakeAudio());
}

/**
 * @param {Preference} name
 * @param {boolean} isOn
 */
export function choose(name, isOn) {
  preferences[name] = isOn;
  apply();
  if (name === "sound" && isOn) wakeAudio();
  if (name !== "four_colours" && isOn) cue("turn");
  store("comforts", preferences);
}

function wakeAudio() {
  audio ??= new AudioContext();
  void audio.resume();
}

/** @param {Cue} name */
export function cue(name) {
  const { notes, seconds, haptic, buzz } = CUES[name];
  if (preferences.vibration && buzz) {
    post("trigger_haptic_feedback", haptic);
    const isInApp = "TelegramWebviewProxy" in window;
    if (!isInApp && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
  }
  if (!preferences.sound || !audio) return;
  for (const [place, frequency] of notes.entries()) {
    const start = audio.currentTime + place * seconds;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * seconds);
  }
}
