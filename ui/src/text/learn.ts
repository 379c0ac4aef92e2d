import about from "../../locales/en/about.ftl?raw";
import course from "../../locales/en/course.ftl?raw";
import lesson from "../../locales/en/lesson.ftl?raw";
import { withMessages } from ".";

export const t = withMessages({ lesson, about, course });
