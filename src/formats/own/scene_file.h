#pragma once

#include "formats/text/input_error.h"
#include "knight/scene.h"

#include <QByteArray>

// The .linkscene file. docs/knight.md describes it.
namespace linkleap {

/// Whether it starts as a scene of any version does.
bool isSceneFile(const QByteArray& content);

/// A scene with no fault. Throws an InputError.
Scene readScene(const QByteArray& content);
QByteArray writeScene(const Scene& scene);

} // namespace linkleap
