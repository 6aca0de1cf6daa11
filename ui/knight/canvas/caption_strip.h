#pragma once

#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"

#include <QTimer>

namespace linkleap {

/// The words that sum up what an activity shows, on the strip under the canvas and in a figure.
struct Caption {
    /// What the detail is for. A figure gives a description if asked to, the reason for there being no answer
    /// along with the headline, and an instruction never.
    enum Kind : std::uint8_t { Description, Reason, Instruction };

    QString headline;
    QString remark{};
    /// This and the table are rich text, so a name in them must be escaped.
    QString detail{};
    Kind kind = Description;
    QString table{};
};

/// The strip under the canvas: a headline with a remark beside it, a line of detail, and controls. Screen
/// readers hear its words when it appears, and whenever they change.
class CaptionStrip : public QWidget {
    Q_OBJECT

public:
    const Caption& caption() const { return caption_; }

protected:
    CaptionStrip();

    /// `tone` is the colour of the headline.
    void say(const Caption& caption, QColor Theme::*tone = &Theme::text);
    /// Holds the words back from screen readers while they are only passing, as in an animation.
    void setQuiet(bool quiet) { quiet_ = quiet; }
    /// Too narrow for all of its controls and words.
    bool isNarrow() const { return width() < 520; }
    void addBesideHeadline(QWidget* control, int stretch = 0) { upper_->addWidget(control, stretch); }
    void addBesideDetail(QWidget* control) { lower_->addWidget(control); }
    void addBelow(QWidget* control) { layout()->addWidget(control); }

    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void speakSoon();
    void speak();

    QLabel* headline_;
    QLabel* remark_;
    QLabel* detail_;
    QBoxLayout* upper_;
    QBoxLayout* lower_;
    Caption caption_;
    QColor Theme::*tone_ = &Theme::text;
    bool quiet_ = false;
    QString spoken_;
    QTimer speechDelay_{this};
};

} // namespace linkleap
