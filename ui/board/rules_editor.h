#pragma once

#include "linkup/rules/rules.h"
#include "linkup/solve/luck.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace linkleap {

class PieceChooser;

/// Adds rows for the link's piece and limit, the border and gravity to a form, so that they line up with its
/// others.
class RulesEditor : public QObject {
    Q_OBJECT

public:
    /// The gravity's row goes to `gravityForm` instead, if there is one.
    explicit RulesEditor(QFormLayout* form, QFormLayout* gravityForm = nullptr);

    Rules rules() const;
    /// Does not emit `edited`.
    void setRules(const Rules& rules);
    void setEnabled(bool enabled);
    /// Ice rules gravity out.
    void setHasIce(bool hasIce);

    // The rules in words, translated.
    static QString titleOf(Gravity gravity);
    static QString titleOf(Difficulty difficulty);
    /// What differs from the classic rules, as "Up to 1 turn · Tiles fall". Empty if nothing does.
    static QString summaryOf(const Rules& rules);
    /// The parts of that summary, the most telling first.
    static QStringList twistsOf(const Rules& rules);

signals:
    void edited();

private:
    void showLimit(const Rules& rules);

    PieceChooser* piece_;
    QLabel* unit_;
    /// In the count that players use: see LinkWords. Its least value means any number.
    QSpinBox* limit_;
    QComboBox* border_;
    QComboBox* gravity_;
    bool isEnabled_ = true;
    bool hasIce_ = false;
};

} // namespace linkleap
