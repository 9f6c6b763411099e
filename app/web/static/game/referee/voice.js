// Calls spoken aloud, by whichever phone or screen was asked to.

import { language, say, t } from "../../core/language.js";
import { recall, remember } from "../../core/preferences.js";
import { toast } from "../../core/ui.js";

const REGIONS = { zh: ["zh-cn", "zh-tw"], "zh-Hant": ["zh-tw", "zh-hk", "zh-cn"] };

// Some browsers begin to load their voices only when they are first asked for.
window.speechSynthesis?.getVoices();

/** Never one that sends its words to be spoken on the internet. */
function ownVoice() {
  const { code } = language();
  const voices = window.speechSynthesis?.getVoices().filter(({ localService }) => localService) ?? [];
  const speaking = (tag) => voices.find(({ lang }) => lang.toLowerCase().replace("_", "-").startsWith(tag));
  return [...(REGIONS[code] ?? []), code.split("-")[0]].map(speaking).find(Boolean);
}

function speak(text) {
  const voice = ownVoice();
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}

export const isSpeaking = () => recall("speak", false);

/** Call it from a tap, since that is what lets a page speak. */
export function setSpeaking(wanted) {
  const isMute = wanted && !ownVoice();
  remember("speak", wanted && !isMute);
  if (isMute) toast(t("This device has no offline voice for this language. Add one in its settings."), "error");
  else if (wanted) speak(t("Calls will be spoken."));
  else window.speechSynthesis?.cancel();
}

/** Gives a function to call with each state. What was called before the screen was opened is not spoken. */
export function speakNewCalls() {
  let heard = null;
  return (following) => {
    const calls = new Map(following?.calls.map((call) => [`${following.run} ${call.id}`, call]));
    for (const [key, call] of calls) if (heard && !heard.has(key) && isSpeaking()) speak(say(call, "text"));
    heard = new Set(calls.keys());
  };
}
