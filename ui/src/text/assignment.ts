import assignment from "../../locales/en/assignment.ftl?raw";
import { withMessages } from ".";

export const t = withMessages({ assignment });
