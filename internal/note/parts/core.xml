<cp:coreProperties xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">
  <dc:title>Note de recherche</dc:title>
  <dc:language>fr-FR</dc:language>
</cp:coreProperties>
