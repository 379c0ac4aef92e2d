import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { chooseLanguage, chosen } from "../shell/language";
import { speak } from "../speech/voice";
import { t } from "../text";
import { languages } from "../text/languages";
import "./LanguageChoice.css";

export function LanguageChoice(): JSX.Element {
  const [failures, setFailures] = useState(0);
  const choose = async (tag: string): Promise<void> => {
    const failed = (await chooseLanguage(tag || null)) === "failed";
    setFailures(failed ? failures + 1 : 0);
    if (failed) speak(t("settings-language-failed"));
  };
  return (
    <div class="setting">
      <label class="field language">
        {t("settings-language")}
        <select
          value={chosen.value?.tag ?? ""}
          aria-describedby="language-about"
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          <option value="">{t("settings-language-system")}</option>
          {languages.map(({ tag, name }) => (
            <option key={tag} value={tag} lang={tag} translate={false}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {failures > 0 && <p class="refusal">{t("settings-language-failed")}</p>}
      <small id="language-about">{t("settings-language-about")}</small>
    </div>
  );
}
