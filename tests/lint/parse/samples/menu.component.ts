import { Component } from "@angular/core";

@Component({
  template: `@if (photo) { <img [src]="photo"> } @else { <p>{{ note }}${suffix}</p> }`,
  styles: [`p { color: #ccc; }`],
})
export class Menu {}
