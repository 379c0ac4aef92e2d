import { type AssignmentIntent, send } from "../host";

export const asPupil = (assignment: AssignmentIntent): void => void send({ assignment });

export const goTo = (index: number) => (): void => asPupil({ type: "goTo", index });
