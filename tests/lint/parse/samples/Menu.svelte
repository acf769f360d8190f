<script>
  let { dishes, src } = $props();
  const markup = "<img> {";
</script>

<svelte:head><title>Menu</title></svelte:head>
{#if dishes.length < 3}
  <p class="note {dishes.length > 1 ? 'many' : ''}" class:empty={!dishes.length}>Few left</p>
{:else if /[}"]/.test(src)}
  <img {src} alt="A plate" {...rest} />
{:else}
  {#each dishes as { name }, index (name)}
    <button type="button" onclick={() => { pick(`${name}}`); }}>Pick {name}</button>
  {/each}
{/if}
{#snippet row(dish)}<li>{@html dish}</li>{/snippet}
<Dish.Card title="Cod">{@render row("<b>")}</Dish.Card>

<style>
  p { margin: 0 }
</style>
