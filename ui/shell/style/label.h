#pragma once

#include <QLabel>

namespace linkleap {

struct LabelStyle {
    /// Times the size of other text.
    double scale = 1;
    bool bold = false;
    /// In the colour of hints and captions.
    bool quiet = false;
    bool wraps = false;
    /// Its object name.
    const char* name = "";
    /// The field that it is the caption of.
    QWidget* buddy = nullptr;
};

/// Gives the label a style, and makes it show its text as it is, never as markup.
void setUpLabel(QLabel& label, const LabelStyle& style);

/// Every label is made here, since a bare QLabel takes a name such as "<h1>A</h1>" for markup.
template <class Label = QLabel>
Label* makeLabel(const QString& text = {}, const LabelStyle& style = {}) {
    auto* label = new Label;
    setUpLabel(*label, style);
    label->setText(text);
    return label;
}

} // namespace linkleap
