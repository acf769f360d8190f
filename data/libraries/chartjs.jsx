// react-chartjs-2 and vue-chartjs. A chart is a canvas with the role of an image.

export const Chart = ({ type, data, options, plugins, fallbackContent, ...props }) => (
  <canvas role="img" {...props}>{fallbackContent}{props.children}</canvas>
);
export const Bar = Chart;
export const Bubble = Chart;
export const Doughnut = Chart;
export const Line = Chart;
export const Pie = Chart;
export const PolarArea = Chart;
export const Radar = Chart;
export const Scatter = Chart;
