// prettier-ignore
export const NAMES = [
  'Aldric', 'Brenna', 'Corwin', 'Dagny', 'Edda', 'Fenn', 'Garrick', 'Hesper', 'Ilse', 'Jorah',
  'Kestrel', 'Lorcan', 'Maren', 'Nyle', 'Orla', 'Piran', 'Quilla', 'Rowan', 'Sigrid', 'Tamsin',
  'Ulric', 'Vesna', 'Wren', 'Xanthe', 'Yorick', 'Zofia', 'Anouk', 'Bram', 'Ceridwen', 'Dov',
  'Emeka', 'Farida', 'Gethin', 'Halla', 'Idris', 'Jun', 'Kiran', 'Linnea', 'Mateo', 'Noor',
];
