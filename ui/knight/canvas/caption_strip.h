#pragma once

#include "shell/style/theme.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QHBoxLayout;
class QLabel;
class QToolButton;

namespace linkleap {

/// The strip under the canvas: a headline with a remark beside it, a line of detail, and controls. Screen
/// readers hear its words when it appears, and whenever they change.
class CaptionStrip : public QWidget {
    Q_OBJECT

public:
    /// What the line of detail is for, which decides whether a figure has it.
    enum class DetailKind : std::uint8_t {
        Description,
        /// Why there is no answer. It goes wherever the headline does.
        Reason,
        /// What to do next, which means nothing on paper.
        Instruction,
    };

    QString headline() const;
    QString remark() const;
    QString detail() const;
    DetailKind detailKind() const { return detailKind_; }
    /// Rich text that a figure gives under the answer, if the strip has any.
    virtual QString table() const { return {}; }

protected:
    CaptionStrip();

    /// One of the theme's colours.
    using Tone = QColor Theme::*;

    /// `detail` is rich text, and the others are plain.
    void say(const QString& headline, const QString& remark, const QString& detail, Tone tone = &Theme::text);
    /// The same, where the detail is a reason or an instruction.
    void sayWhy(const QString& headline, const QString& remark, const QString& reason,
                Tone tone = &Theme::text);
    void instruct(const QString& headline, const QString& remark, const QString& instruction,
                  Tone tone = &Theme::text);
    /// Holds the words back from screen readers while they are only passing, as in an animation.
    void setQuiet(bool quiet) { quiet_ = quiet; }
    /// Too narrow for all of its controls and words.
    bool isNarrow() const { return width() < 520; }
    /// Beside the headline, and beside the detail.
    QHBoxLayout& upperControls() { return *upper_; }
    QHBoxLayout& lowerControls() { return *lower_; }
    /// What is added to it goes under the detail.
    QBoxLayout& rows();

    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void setDetailLines(int lines);
    void speakSoon();
    void speak();
    void applyTone();

    QLabel* headline_;
    QLabel* remark_;
    QLabel* detail_;
    QHBoxLayout* upper_;
    QHBoxLayout* lower_;
    Tone tone_ = &Theme::text;
    DetailKind detailKind_ = DetailKind::Description;
    bool quiet_ = false;
    QString spoken_;
    QTimer speechDelay_{this};
};

/// A button that shows the action's icon.
QToolButton* buttonFor(QAction* action);

} // namespace linkleap
