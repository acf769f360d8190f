import { useState, type ReactNode } from "react";

const pattern = /<img src="x">/g; // <b>not markup</b>
const first = <T,>(items: Array<T>) => items[0];

export function Menu({ dishes, footer }: { dishes: string[]; footer: ReactNode }) {
  const [count] = useState<number>(0);
  if (count < 1 && dishes.length > 9) return <p>Café fermé — 🐟 & chips&nbsp;soon</p>;
  return (
    <>
      {/* <img src="old.png" /> */}
      <a href="/menu?fish=1&chips=2" aria-label='The "menu"'>
        It's all
        here
      </a>
      <List<string> items={dishes} empty={<em>Nothing</em>} {...{ footer }} />
      <ul>
        {dishes.map((dish) => {
          if (!dish) return null;
          return <li key={dish}>{count ? <b>{dish}</b> : `${dish} <i>`}</li>;
        })}
      </ul>
      <Tabs.Item id="last" />
    </>
  );
}
