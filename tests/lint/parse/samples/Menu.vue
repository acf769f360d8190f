<script setup lang="ts" generic="T extends Record<string, unknown>">
const markup = "<template><img></template>"
const dishes = [{ name: "Cod" }, { name: "Plaice" }]
</script>

<template>
  <ul v-if="count < 3 && open" :class="{ wide: count > 1 }" @click.stop="count++">
    <li v-for="(dish, index) in dishes" :key="index">{{ index < 1 ? "<b>" : dish.name }} today</li>
  </ul>
  <template v-else><p title="Sorry">Sold &amp; gone</p></template>
  <DishCard v-bind="$attrs"><template #footer="{ price }"><slot>Free</slot></template></DishCard>
  <Select /><input type="text" v-model="note">
</template>

<style scoped lang="scss">
ul { li { margin: 0 } }
</style>
