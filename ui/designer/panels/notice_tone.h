#pragma once

#include <QString>

#include <cstdint>

class QLabel;

namespace linkleap {

enum class Tone : std::uint8_t { Hint, News, Failure };

/// Sets the label's text, in the colour and the weight of the tone.
void showInTone(QLabel& label, const QString& text, Tone tone);

} // namespace linkleap
