import { useState } from "react";
import type { ImportSource } from "../../api/types.gen";
import { PreviewStep } from "./PreviewStep";
import { SourceStep } from "./SourceStep";
import { type SourceForm, startingForm } from "./sourceForm";

/** A `source` that was dropped or pasted is read at once. */
export function ImportDialog({ source }: { source?: ImportSource }) {
  const [form, setForm] = useState<SourceForm>(() => startingForm(source));
  const [reading, setReading] = useState<number | null>(null);
  const [given, setGiven] = useState(source);
  if (reading !== null) return <PreviewStep reading={reading} onBack={() => setReading(null)} />;
  return (
    <SourceStep
      form={form}
      given={given}
      onChange={setForm}
      onRead={(read) => {
        setGiven(undefined);
        setReading(read);
      }}
    />
  );
}
