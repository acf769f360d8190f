"""The colours of MUI, Mantine and Vuetify: their defaults, under the project's own theme object."""
