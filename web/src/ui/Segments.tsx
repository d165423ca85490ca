import "./choices.css";
import { useId } from "preact/hooks";

interface Props<Value extends string> {
  name: string;
  values: readonly Value[];
  /** The chosen value. It need not be one of `values`. */
  chosen: string;
  label: (value: Value) => string;
  onChoose: (value: Value) => void;
}

/** A row of radio buttons, drawn as one control. */
export function Segments<Value extends string>({
  name,
  values,
  chosen,
  label,
  onChoose,
}: Props<Value>) {
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={name}>
      {values.map((value) => (
        <label key={value}>
          <input
            type="radio"
            class="covering"
            name={group}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          <span>{label(value)}</span>
        </label>
      ))}
    </div>
  );
}
