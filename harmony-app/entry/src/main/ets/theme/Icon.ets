/** The picture that `art.json` gives this name, or the file of that name in `pictures`. */
export function iconSource(name: string): Resource {
  return name.startsWith('portrait-') ? $rawfile(`icons/${name}.png`) : $rawfile(`icons/${name}.svg`);
}

/** A portrait has colours of its own. */
export function isPortrait(name: string): boolean {
  return name.startsWith('face-') || name.startsWith('portrait-');
}

@Component
export struct Icon {
  @Prop name: string = '';
  @Prop color: ResourceColor = Color.Black;
  side: number = 20;

  build() {
    if (this.name.startsWith('stone-')) {
      // A stone keeps its colour: tinted for a dark page, a black one would look white.
      Row()
        .width(this.side - 2)
        .height(this.side - 2)
        .margin(1)
        .borderRadius(this.side)
        .borderWidth(1)
        .borderColor('#8A8F98')
        .linearGradient({
          angle: 135,
          colors: this.name === 'stone-black' ? [['#6A6F78', 0], ['#000000', 0.7]] : [['#FFFFFF', 0.4], ['#DAD8D0', 1]],
        })
    } else if (isPortrait(this.name)) {
      Image(iconSource(this.name)).width(this.side).height(this.side).draggable(false).accessibilityLevel('no')
    } else {
      Image(iconSource(this.name))
        .width(this.side)
        .height(this.side)
        .fillColor(this.color)
        .draggable(false)
        .accessibilityLevel('no')
    }
  }
}
