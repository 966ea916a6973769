#include "interpreter/executors/vessels/vessels.h"

#include <algorithm>
#include <vector>

#include "interpreter/executors/number_lines.h"
#include "interpreter/executors/vessels/messages.h"
#include "interpreter/library/functions.h"
#include "world/picture/display_list.h"

namespace kletka {
namespace vessels {
namespace {

template <std::size_t From, std::size_t To>
void pour(const library::Call& call) {
  call.state<Vessels>().pour(From, To);
}

template <std::size_t Vessel>
void tellSize(const library::Call& call) {
  call.give(call.state<Vessels>().setup().sizes[Vessel]);
}

template <std::size_t Vessel>
void tellAmount(const library::Call& call) {
  call.give(call.state<Vessels>().amounts()[Vessel]);
}

void tellSolved(const library::Call& call) { call.give(call.state<Vessels>().isSolved()); }

constexpr Builtin kBuiltins[] = {
    {pour<kOutside, 0>, Effect::ChangesState, Type::Void, "наполни A"},
    {pour<kOutside, 1>, Effect::ChangesState, Type::Void, "наполни B"},
    {pour<kOutside, 2>, Effect::ChangesState, Type::Void, "наполни C"},
    {pour<0, kOutside>, Effect::ChangesState, Type::Void, "вылей A"},
    {pour<1, kOutside>, Effect::ChangesState, Type::Void, "вылей B"},
    {pour<2, kOutside>, Effect::ChangesState, Type::Void, "вылей C"},
    {pour<0, 1>, Effect::ChangesState, Type::Void, "перелей из A в B"},
    {pour<0, 2>, Effect::ChangesState, Type::Void, "перелей из A в C"},
    {pour<1, 0>, Effect::ChangesState, Type::Void, "перелей из B в A"},
    {pour<1, 2>, Effect::ChangesState, Type::Void, "перелей из B в C"},
    {pour<2, 0>, Effect::ChangesState, Type::Void, "перелей из C в A"},
    {pour<2, 1>, Effect::ChangesState, Type::Void, "перелей из C в B"},
    {tellSize<0>, Effect::ReadsState, Type::Int, "размер A"},
    {tellSize<1>, Effect::ReadsState, Type::Int, "размер B"},
    {tellSize<2>, Effect::ReadsState, Type::Int, "размер C"},
    {tellAmount<0>, Effect::ReadsState, Type::Int, "в сосуде A"},
    {tellAmount<1>, Effect::ReadsState, Type::Int, "в сосуде B"},
    {tellAmount<2>, Effect::ReadsState, Type::Int, "в сосуде C"},
    {tellSolved, Effect::ReadsState, Type::Bool, "@решено"},
};

constexpr std::string_view kExtensions[] = {".vod"};

std::unique_ptr<ExecutorState> startVessels() { return std::make_unique<Vessels>(); }
std::unique_ptr<ExecutorState> readVessels(std::string_view text) { return std::make_unique<Vessels>(readVod(text)); }

Litres readLitres(NumberLines& lines, const Wording& what) {
  const std::vector<std::int64_t> numbers = lines.read({what, kCount, 0, kMaxLitres});
  return {static_cast<int>(numbers[0]), static_cast<int>(numbers[1]), static_cast<int>(numbers[2])};
}

std::string lineOf(const Litres& litres) {
  return std::to_string(litres[0]) + ' ' + std::to_string(litres[1]) + ' ' + std::to_string(litres[2]) + '\n';
}

}  // namespace

Setup readVod(std::string_view text) {
  NumberLines lines(text);
  Setup setup;
  setup.sizes = readLitres(lines, msg::kVesselsSizes);
  setup.start = readLitres(lines, msg::kVesselsAtStart);
  if (const std::optional<Message> fault = findOverfull(setup)) lines.fail(*fault);
  setup.wanted = readLitres(lines, msg::kVesselsWanted);
  lines.expectEnd();
  return setup;
}

std::string writeVod(const Setup& setup) {
  return "; Sizes of A, B and C\n" + lineOf(setup.sizes) + "; At the start\n" + lineOf(setup.start) + "; Wanted\n" +
         lineOf(setup.wanted);
}

std::optional<Message> findOverfull(const Setup& setup) {
  for (std::size_t i = 0; i < kCount; ++i) {
    if (setup.start[i] <= setup.sizes[i]) continue;
    return Message(msg::kVesselsOverfull,
                   {{"vessel", kNames[i]}, {"size", setup.sizes[i]}, {"amount", setup.start[i]}});
  }
  return std::nullopt;
}

Litres poured(const Litres& sizes, Litres amounts, std::size_t from, std::size_t to) {
  const int offered = from == kOutside ? kMaxLitres : amounts[from];
  const int moved = to == kOutside ? offered : std::min(offered, sizes[to] - amounts[to]);
  if (from != kOutside) amounts[from] -= moved;
  if (to != kOutside) amounts[to] += moved;
  return amounts;
}

std::string describe(const Litres& sizes, const Litres& amounts) {
  std::string text;
  for (std::size_t i = 0; i < kCount; ++i) {
    if (sizes[i] == 0) continue;
    text.append(text.empty() ? "" : ", ").append(kNames[i]).append(" = ").append(std::to_string(amounts[i]));
  }
  return text.empty() ? "—" : text;
}

bool Vessels::isSolved() const {
  return std::find(amounts_.begin(), amounts_.end(), setup_.wanted[0]) != amounts_.end();
}

bool Vessels::equals(const ExecutorState& earlier) const {
  return amounts_ == static_cast<const Vessels&>(earlier).amounts_;
}

picture::DisplayList Vessels::draw() const {
  const int wanted = setup_.wanted[0];
  return drawVessels(setup_.sizes, amounts_, {wanted, wanted, wanted});
}

void Vessels::report(FactWriter& facts) const {
  facts.key("vessels");
  facts.beginList();
  for (const int amount : amounts_) facts.number(amount);
  facts.end();
}

std::optional<Message> Vessels::summary() const {
  return Message(msg::kVesselsSummary, {{"amounts", describe(setup_.sizes, amounts_)}, {"commands", commands_}});
}

}  // namespace vessels

constexpr ExecutorDescriptor kVesselsExecutor{.name = "Водолей",
                                              .builtins = vessels::kBuiltins,
                                              .start = vessels::startVessels,
                                              .readEnvironment = vessels::readVessels,
                                              .extensions = vessels::kExtensions};

}  // namespace kletka
