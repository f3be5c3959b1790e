import logo from "./logo.svg";

export function Logo({ size }: { size: number }) {
  return <img src={logo} alt="Toolwright" width={size} height={size} draggable={false} />;
}
