import { t } from ".";

/** "A, B, C". In many languages `Intl` has no list without an "and". */
export const list = (items: readonly string[]): string => items.join(t("list-separator"));
