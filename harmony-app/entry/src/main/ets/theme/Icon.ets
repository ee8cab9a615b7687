/** The picture that `art.json` gives this name. */
export function iconSource(name: string): Resource {
  return $rawfile(`icons/${name}.svg`);
}

@Component
export struct Icon {
  @Prop name: string = '';
  @Prop color: ResourceColor = Color.Black;
  side: number = 20;

  build() {
    Image(iconSource(this.name))
      .width(this.side)
      .height(this.side)
      .fillColor(this.color)
      .draggable(false)
      .accessibilityLevel('no')
  }
}
