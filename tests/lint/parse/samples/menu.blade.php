@props(['dishes' => []])
{{-- <img src="old.png"> --}}
@php $tag = '<b>'; @endphp
<ul {{ $attributes->merge(['class' => 'menu wide']) }} @click="open = !open">
    @forelse ($dishes->where('price', '>', 0) as $dish)
        <li @class(['dish', 'new' => $dish->isNew()])>{!! $dish->name !!}</li>
    @empty
        <li>Write to chef@shop.test</li>
    @endforelse
</ul>
<x-button :href="route('menu')">{{ $slot }}</x-button>
