import { useRef, useState } from "react";
import {
  LifeControls,
  LifeEditor,
  PatternPicker,
  useLife,
  type LifeEditorHandle,
  type PointerTool,
} from "react-lifeboard";
import "./restyled.css";

const TOOLS: PointerTool[] = ["draw", "select", "stamp", "pan"];

export function Arcade() {
  const life = useLife({ pattern: "pulsar", width: 36, height: 20 });
  const [tool, setTool] = useState<PointerTool>("draw");
  const editor = useRef<LifeEditorHandle>(null);
  return (
    <div className="arcade">
      <div role="toolbar" aria-label="Tools" className="bar">
        {TOOLS.map((name) => (
          <button
            key={name}
            className="key"
            aria-pressed={name === tool}
            onClick={() => setTool(name)}
          >
            {name}
          </button>
        ))}
        <button className="key" onClick={() => editor.current?.turn()}>
          turn
        </button>
        <button className="key" onClick={() => editor.current?.zoom(2)}>
          closer
        </button>
        <button className="key" onClick={() => editor.current?.resetView()}>
          whole
        </button>
      </div>
      <LifeEditor
        unstyled
        classNames={{ surface: "screen", status: "ticker" }}
        life={life}
        tools={[]}
        tool={tool}
        onToolChange={setTool}
        editorRef={editor}
      />
      <LifeControls
        unstyled
        classNames={{ root: "bar", button: "key", label: "bar" }}
        life={life}
        controls={["play", "step", "undo", "speed"]}
      />
      <PatternPicker
        unstyled
        classNames={{ group: "bar", option: "key" }}
        life={life}
        patterns={["pulsar", "glider", "acorn"]}
        loadOptions={{ width: 36, height: 20 }}
      />
    </div>
  );
}
