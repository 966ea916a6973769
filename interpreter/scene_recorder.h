#pragma once

#include <cstdint>
#include <optional>

#include "interpreter/vm/machine.h"
#include "world/picture/scene.h"

namespace kletka {

/// Turns a run into a scene: the field as the run left it, the Robot's trail, and the wall that it hit. The scene must
/// outlive the recorder. A subclass that listens for more than moves overrides `isListening` and
/// `followsOnlyRobot` too.
class SceneRecorder : public Observer {
 public:
  /// The part of a run that is worth showing, where the whole of it could be too large.
  struct Excerpt {
    Rect frame;              ///< The scene ends when the Robot leaves it.
    Rect drawing;            ///< Paint in here is always shown.
    std::int64_t mostPaint;  ///< Paint elsewhere is shown until so many cells are painted.
  };

  /// For a run that is made on `scene.field` itself.
  explicit SceneRecorder(Scene& scene) : scene_(scene) { scene_.trail.add(scene_.field.robot()); }
  /// For a run that is made on a copy of `scene.field`. The recorder repeats the excerpt on the scene's own field.
  SceneRecorder(Scene& scene, const Excerpt& excerpt) : SceneRecorder(scene) { excerpt_ = excerpt; }

  /// Call when the run has ended.
  void finish(const Outcome& outcome) { scene_.crash = outcome.crashSide; }

  /// The least rectangle around the recorded moves.
  Rect walked() const { return walked_; }

  void onMove(Cell from, Side side) override {
    const Cell to = neighbour(from, side);
    if (excerpt_) {
      hasLeftFrame_ = hasLeftFrame_ || !excerpt_->frame.contains(to);
      if (hasLeftFrame_) return;
      scene_.field.move(side);
    }
    scene_.trail.add(to);
    walked_ = walked_.joinedWith(Rect::of(to));
  }

  void onPaint(Cell cell, bool /*fresh*/) override {
    if (!excerpt_ || hasLeftFrame_) return;
    if (scene_.field.painted().size() < excerpt_->mostPaint || excerpt_->drawing.contains(cell)) scene_.field.paint();
  }

  bool isListening() const override { return excerpt_ ? !hasLeftFrame_ : !scene_.trail.isCutShort(); }
  bool followsOnlyRobot() const override { return true; }

 private:
  Scene& scene_;
  Rect walked_ = Rect::of(scene_.field.robot());
  std::optional<Excerpt> excerpt_;
  bool hasLeftFrame_ = false;
};

}  // namespace kletka
