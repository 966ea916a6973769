#include "app/web/core/measuring.h"

#include <cstddef>
#include <utility>
#include <variant>

#include "interpreter/executors/drawing/measure.h"

namespace kletka::web {
namespace {

Json describeRegion(const drawing::Region& region) {
  return {{"inside", region.inside.count()},
          {"border", region.border.count()},
          {"insideOnLines", region.insideOnLines},
          {"area", region.area},
          {"perimeter", region.perimeter}};
}

Json describePointRuns(const figures::LatticePoints& points) {
  Json runs = Json::array();
  for (const figures::LatticePoints::Run& run : points.runs())
    runs.push_back(Json::array({run.y, run.first, run.last}));
  return runs;
}

/// The polygons of the layer that shades the region, with y upwards again.
Json describeShade(const picture::DisplayList& list) {
  Json polygons = Json::array();
  for (const picture::Layer& layer : list.layers) {
    if (layer.role != "region") continue;
    for (const picture::Shape& shape : layer.shapes) {
      const auto* polygon = std::get_if<picture::Polygon>(&shape);
      if (polygon == nullptr) continue;
      Json corners = Json::array();
      for (const picture::Point corner : polygon->corners) corners.push_back(Json::array({corner.x, -corner.y}));
      polygons.push_back(std::move(corners));
    }
  }
  return polygons;
}

/// A figure that this drawing lacks means the union.
const drawing::Region& requestedRegion(const drawing::Measurement& measurement, const Json& wanted) {
  if (wanted == "intersection") return measurement.intersection();
  const bool isFigure = wanted.is_number_unsigned() && wanted.get<std::size_t>() < measurement.figures().size();
  return isFigure ? measurement.figures()[wanted.get<std::size_t>()] : measurement.united();
}

}  // namespace

Json describeMeasurement(const drawing::Drawing& drawn, const Json& request) {
  const drawing::Measurement measurement(drawn, {.positiveOnly = request.at("positive").get<bool>()});
  const drawing::Region& shown = requestedRegion(measurement, request.at("region"));
  Json regions = Json::array();
  for (const drawing::Region& figure : measurement.figures()) regions.push_back(describeRegion(figure));
  Json points;
  if (shown.hasPicturedPoints())
    points = {{"inside", describePointRuns(shown.inside)}, {"border", describePointRuns(shown.border)}};
  return {{"figures", std::move(regions)},
          {"union", describeRegion(measurement.united())},
          {"intersection", describeRegion(measurement.intersection())},
          {"onLines", measurement.onLines()},
          {"shade", describeShade(measurement.draw(drawn, shown))},
          {"points", std::move(points)}};
}

}  // namespace kletka::web
