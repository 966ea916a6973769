#pragma once

#include <optional>
#include <string>
#include <string_view>

// The classroom page keeps its data in <script type="application/json"> elements (app/web/vite-plugins.ts).
namespace kletka::homework {

/// The JSON in the slot `id`; nothing if the page has no such slot.
std::optional<std::string_view> slotOf(std::string_view page, std::string_view id);

/// No text in `json` can end the element or start another. Throws InputError if the page has no such slot.
std::string withSlot(std::string page, std::string_view id, std::string_view json);

}  // namespace kletka::homework
