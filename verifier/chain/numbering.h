#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

namespace kletka::chain {

using Key = std::vector<std::int64_t>;

/// Numbers keys from 0 in the order in which they first come. Equal numbers mean equal keys, not just equal hashes.
class Numbering {
 public:
  int numberOf(Key key) {
    const auto [entry, isNew] = numbers_.try_emplace(std::move(key), static_cast<int>(keys_.size()));
    if (isNew) keys_.push_back(&entry->first);
    return entry->second;
  }

  /// Stays valid as further keys come.
  const Key& operator[](std::int64_t number) const { return *keys_[static_cast<std::size_t>(number)]; }

 private:
  struct Hash {
    std::size_t operator()(const Key& key) const {
      std::uint64_t hash = key.size();
      for (const std::int64_t item : key)
        hash = (hash ^ (hash >> 29) ^ static_cast<std::uint64_t>(item)) * 0x9E3779B97F4A7C15;
      return static_cast<std::size_t>(hash ^ (hash >> 32));
    }
  };

  std::unordered_map<Key, int, Hash> numbers_;
  std::vector<const Key*> keys_;
};

}  // namespace kletka::chain
