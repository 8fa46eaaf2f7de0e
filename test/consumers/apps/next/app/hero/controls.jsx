"use client";
import { LifeControls, useLife } from "react-lifeboard";

export function Controls() {
  const life = useLife();
  return (
    <>
      <LifeControls id="important" life={life} className="hidden! gap-4! md:flex!" />
      <LifeControls
        id="parts"
        life={life}
        classNames={{ root: "flex gap-4", button: "rounded border p-2" }}
      />
    </>
  );
}
