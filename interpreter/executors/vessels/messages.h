#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kVesselsSizes{"vessels-sizes", {"размеры сосудов A, B и C", "the sizes of A, B and C"}};
inline constexpr Wording kVesselsAtStart{"vessels-at-start",
                                         {"литры в сосудах вначале", "the litres in the vessels at the start"}};
inline constexpr Wording kVesselsWanted{"vessels-wanted", {"литры, которые нужно отмерить", "the litres wanted"}};
inline constexpr Wording kVesselsOverfull{"vessels-overfull",
                                          {"В сосуд {vessel} на {size} л не поместится {amount} л.",
                                           "Vessel {vessel} holds {size} l, and cannot take {amount} l."}};
inline constexpr Wording kVesselsSummary{
    "vessels-summary",
    {"В сосудах: {amounts}. Команд: {commands}.", "In the vessels: {amounts}. Commands: {commands}."}};

}  // namespace kletka::msg
