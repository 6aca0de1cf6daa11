#pragma once

#include "linkup/session/records.h"

#include <QDialog>

namespace linkleap {

/// The best result for each way to play and each size. The campaign's are on its map.
class RecordsDialog : public QDialog {
    Q_OBJECT

public:
    RecordsDialog(const Records& records, QWidget* parent);
};

} // namespace linkleap
