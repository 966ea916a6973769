#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "interpreter/executors/vessels/vessels.h"
#include "world/picture/display_list.h"

namespace kletka::vessels {
namespace {

constexpr double kTallest = 6;
constexpr double kWidth = 3;
constexpr double kPitch = 5;
constexpr double kRim = 0.3;  ///< How far the glass rises over a full vessel.

/// The vessels stand on y = 0, all to one scale.
class Shelf {
 public:
  explicit Shelf(int largest) : litre_(kTallest / std::max(largest, 1)) {
    while (largest / tickStep_ > 20) tickStep_ *= 10;
  }

  void add(std::string_view name, int size, int amount, std::optional<int> mark) {
    const double right = left_ + kWidth;
    const double middle = left_ + kWidth / 2;
    const double top = levelOf(size) - kRim;
    if (amount > 0) water_.emplace_back(picture::Box{{left_, levelOf(amount)}, {kWidth, -levelOf(amount)}});
    for (int litres = tickStep_; litres <= size; litres += tickStep_) {
      const double length = litres % (5 * tickStep_) == 0 ? 0.7 : 0.4;
      ticks_.emplace_back(picture::Polyline{{{left_, levelOf(litres)}, {left_ + length, levelOf(litres)}}});
    }
    glass_.emplace_back(picture::Polyline{
        {{left_ - 0.15, top - 0.15}, {left_, top}, {left_, 0}, {right, 0}, {right, top}, {right + 0.15, top - 0.15}}});
    names_.emplace_back(picture::Text{{middle, 0.75}, std::string(name)});
    amounts_.emplace_back(
        picture::Text{{middle, top - 0.6}, std::to_string(amount) + " / " + std::to_string(size), kPitch - 0.5});
    if (mark && *mark <= size) {
      std::vector<picture::Shape>& marks = *mark == amount ? reached_ : wanted_;
      marks.emplace_back(picture::Polyline{{{left_, levelOf(*mark)}, {right + 0.25, levelOf(*mark)}}});
      marks.emplace_back(picture::Text{{right + 0.4, levelOf(*mark)}, std::to_string(*mark), 1.3});
    }
    left_ += kPitch;
  }

  picture::DisplayList finish() && {
    constexpr std::string_view kAmber = "#c2410c";
    constexpr std::string_view kGreen = "#15803d";
    constexpr std::string_view kSlate = "#334155";
    picture::DisplayList list{.bounds = {{-1.5, -kTallest - 1.6}, {std::max(left_, kPitch) + 1.2, kTallest + 3.1}}};
    list.draw(std::move(water_), {.fill = "#93cdf5"}, "water");
    list.draw(std::move(ticks_), {.stroke = "#64748b"}, "scale");
    list.draw(std::move(glass_), {.stroke = kSlate, .width = 3}, "vessel");
    list.layers.push_back({"wanted",
                           {.stroke = kAmber, .width = 1.5, .dashes = "5 5"},
                           {0.5, kAmber, picture::Anchor::Start},
                           std::move(wanted_)});
    list.layers.push_back(
        {"reached", {.stroke = kGreen, .width = 3}, {0.5, kGreen, picture::Anchor::Start, true}, std::move(reached_)});
    list.layers.push_back({{}, {}, {.size = 0.75, .colour = kSlate, .bold = true}, std::move(names_)});
    list.layers.push_back({{}, {}, {.size = 0.6, .colour = kSlate}, std::move(amounts_)});
    return list;
  }

 private:
  double levelOf(int litres) const { return -litres * litre_; }

  double litre_;
  int tickStep_ = 1;
  double left_ = 0;
  std::vector<picture::Shape> water_, ticks_, glass_, wanted_, reached_, names_, amounts_;
};

}  // namespace

picture::DisplayList drawVessels(const Litres& sizes, const Litres& amounts, const Marks& marks) {
  Shelf shelf(*std::max_element(sizes.begin(), sizes.end()));
  for (std::size_t i = 0; i < kCount; ++i) {
    if (sizes[i] > 0) shelf.add(kNames[i], sizes[i], amounts[i], marks[i]);
  }
  return std::move(shelf).finish();
}

}  // namespace kletka::vessels
