#pragma once

#include "linkup/rules/rules.h"
#include "linkup/solve/luck.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace linkleap {

/// Adds rows for the segment limit, the border and gravity to a form, so that they line up with its others.
class RulesEditor : public QObject {
    Q_OBJECT

public:
    explicit RulesEditor(QFormLayout* form);

    Rules rules() const;
    /// Does not emit `edited`.
    void setRules(const Rules& rules);
    void setEnabled(bool enabled);

    // The rules in words, translated.
    static QString titleOf(Gravity gravity);
    static QString titleOf(Difficulty difficulty);
    /// What differs from the classic rules, as "2 segments · Falls down". Empty if nothing does.
    static QString summaryOf(const Rules& rules);

signals:
    void edited();

private:
    QSpinBox* segments_;
    QComboBox* border_;
    QComboBox* gravity_;
    LinkPiece link_;
};

} // namespace linkleap
