import type { ScreenProps } from "../screen";
import { Friend } from "./Friend";

export function People({ app }: ScreenProps<"people">) {
  return <Friend app={app} route={{ screen: "friend" }} />;
}
