import map from "../../locales/en/map.ftl?raw";
import { withMessages } from ".";

export const t = withMessages({ map });
