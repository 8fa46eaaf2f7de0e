import { useRef } from "react";
import { LifeEditor, PatternPicker, useLife, type LifeEditorHandle } from "react-lifeboard";

export function StampPicker() {
  const life = useLife({ width: 40, height: 20 });
  const editor = useRef<LifeEditorHandle>(null);
  return (
    <div style={{ display: "grid", gap: 12 }}>
      <PatternPicker
        patterns={["glider", "pulsar", "acorn"]}
        onChange={(name) => editor.current?.setStamp(name)}
      />
      <LifeEditor life={life} editorRef={editor} />
    </div>
  );
}
