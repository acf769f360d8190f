import Link from "next/link";
import { Star, Zap } from "lucide-react";

export const metadata = { title: { default: "Cards" }, openGraph: { images: [{ url: "/a.png" }] } };
const tone = cva("rounded p-2", { variants: { size: { small: ["text-sm"] } } });
const Frame = styled.section<{ wide: boolean }>`
  ${reset}
  color: ${(props) => props.color};
  &:hover { outline: none; }
`;
const paper = { background: "linear-gradient(#fff, #eee)", padding: 4 } satisfies CSSProperties;
const cards = [
  { icon: Star, title: "Caf\u00e9", tint: "from-red-500 to-red-700", tags: ["a", "b"] },
  { icon: Zap, title: `Fast ${1 + 1}`, tint: "from-sky-500 to-sky-700", tags: [] },
];

export default function Cards({ active }) {
  return (
    <Frame style={{ ...paper, top: active ? 0 : -4 }} css={{ "@media print": { display: "none" } }}>
      {cards.map(({ icon: Icon, title, tint, tags }, index) => (
        <Link href={"/card/" + index} className={cn(`p-4 ${tint}`, { ring: active })}>
          <Icon aria-hidden /> {title} {tags.map((tag) => <b role="note">{tag}</b>)}
        </Link>
      ))}
      <style jsx>{`b { font-size: 9px }`}</style>
    </Frame>
  );
}
