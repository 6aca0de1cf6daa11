#pragma once

#include "designer/words/list_importer.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace linkleap {

/// Over the table: how the last list was read, and a chooser for each of its two columns.
class ListChoices : public QWidget {
    Q_OBJECT

public:
    explicit ListChoices(ListImporter& importer);

    /// It hides if there is no such list.
    void refresh();

private:
    ListImporter& importer_;
    std::array<QComboBox*, 2> columns_;
    QComboBox* sheet_;
    QComboBox* separator_;
    QCheckBox* header_;
    QLabel* guesses_;
};

} // namespace linkleap
