/** The part of libtess that we use. A vertex's data is its number. */
declare module 'libtess' {
  interface GluTesselator {
    gluTessNormal(x: number, y: number, z: number): void;
    gluTessProperty(which: number, value: number | boolean): void;
    gluTessCallback(which: number, callback: (argument: never) => unknown): void;
    gluTessBeginPolygon(data: null): void;
    gluTessBeginContour(): void;
    gluTessVertex(coordinates: number[], data: number): void;
    gluTessEndContour(): void;
    gluTessEndPolygon(): void;
  }
  const libtess: {
    GluTesselator: new () => GluTesselator;
    gluEnum: Record<string, number>;
    windingRule: Record<string, number>;
  };
  export default libtess;
}
