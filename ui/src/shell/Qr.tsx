import { lazy } from "./lazy";
import { AsPage } from "./StandIn";

/** Both a pupil's view and a teacher's show one, and Play must not wait for its code. */
export const Qr = lazy(() => import("../parts/QrCode"), AsPage);
