import { type AssignmentIntent, send } from "../host";

export const asPupil = (assignment: AssignmentIntent): void => void send({ assignment });
